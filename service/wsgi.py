"""The application for other WSGI servers: `gunicorn cluework.service.wsgi:app`."""

from cluework.service.app import create_app, start_logging, warm_up
from cluework.service.settings import Settings

start_logging()
app = create_app(Settings.from_environment())
warm_up()
