"""Every field and fixed value that a stored event may hold."""

from gamemaker.arena import events as arena
from gamemaker.training import events as training


def fixed_values(schema):
    if isinstance(schema, dict):
        yield from schema.get("enum", [schema["const"]] if "const" in schema else [])
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from fixed_values(part)


def stored_shapes():
    shapes = {}
    for game, codec in {"arena": arena.CODEC, "training": training.CODEC}.items():
        for name, model in codec.json_schema()["$defs"].items():
            shapes[f"{game}.{name}"] = " ".join(
                "|".join([field, *sorted(map(str, fixed_values(schema)))])
                for field, schema in sorted(model["properties"].items())
            )
    return shapes
