"""What has changed between two surfaces that would break somebody who relies on the older."""

FLOORS = ("min_value", "min_length")
CEILINGS = ("max_value", "max_length")


def breaks(old, new, where=""):
    for key, was in old.items():
        here = f"{where} > {key}" if where else key
        if key not in new:
            yield f"{here} is gone"
        elif isinstance(was, dict) and isinstance(new[key], dict):
            yield from breaks(was, new[key], here)
        elif not _still_accepts(key, was, new[key]):
            yield f"{here} was {was}, and is {new[key]}"
    if where.endswith("> options"):
        yield from (f"{where} > {key} is new and required" for key in new if key not in old and new[key]["required"])


def _still_accepts(key, was, now):
    if key in (*FLOORS, *CEILINGS, "choices") and now is None:
        return True
    if key in FLOORS:
        return was is not None and now <= was
    if key in CEILINGS:
        return was is not None and now >= was
    return now == was or (key == "required" and not now)
