"""What has changed between two surfaces that would break somebody who relies on the older."""

FLOORS = ("min_value", "min_length", "fewest arguments")
CEILINGS = ("max_value", "max_length", "most arguments")
BY_POSITION = ("positional_only", "positional_or_keyword")


def breaks(old, new, where=""):
    for key, was in old.items():
        here = f"{where} > {key}" if where else key
        if key not in new:
            yield f"{here} is gone"
        elif key == "parameters" and isinstance(was, list):
            yield from (f"{where}: {fault}" for fault in _signature_breaks(was, new[key]))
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


def _signature_breaks(old, new):
    now = {name: (place, kind, need) for place, (name, kind, need) in enumerate(new)}
    for place, (name, kind, need) in enumerate(old):
        if name not in now:
            yield f"{name} is gone"
            continue
        new_place, new_kind, new_need = now.pop(name)
        if kind in BY_POSITION and new_place != place:
            yield f"{name} has moved"
        if new_kind not in (kind, "positional_or_keyword"):
            yield f"{name} has become {new_kind}"
        if (need, new_need) == ("optional", "required"):
            yield f"{name} has lost its default"
    for name, (_, kind, need) in now.items():
        if need == "required" and not kind.startswith("var_"):
            yield f"{name} is new and required"
