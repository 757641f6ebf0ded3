// With no validator, Swagger UI calls no other host.
SwaggerUIBundle({ url: "openapi.json", dom_id: "#swagger-ui", validatorUrl: null, tryItOutEnabled: true });
