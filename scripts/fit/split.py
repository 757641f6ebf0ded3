"""The quarter of `marked` that no weight is fitted on and no rule is developed on."""

import hashlib


def is_held_out(record_id: str) -> bool:
    return hashlib.sha256(record_id.encode()).digest()[0] % 4 == 0
