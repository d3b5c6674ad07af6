"""JSON Patch, as far as the arena uses it: add, remove and replace."""

from .errors import Refusal
from .protocol import Json
from .text import quote


def apply_patch(document: Json, patch: list[Json]) -> Json:
    """Returns the patched document, and leaves the given one as it was. The two share their unchanged parts."""
    top = [document]
    # The copies are held, so that no id is given to another object meanwhile.
    copies: dict[int, Json] = {}
    for operation in patch:
        op, path = operation["op"], operation["path"]
        try:
            node: Json = top
            place: Json = 0
            for step in path.split("/")[1:]:
                child = node[place]
                if id(child) not in copies:
                    child = node[place] = child.copy()
                    copies[id(child)] = child
                node = child
                if type(node) is list:
                    place = len(node) if step == "-" else int(step)
                else:
                    place = step.replace("~1", "/").replace("~0", "~")
            if op == "remove":
                del node[place]
            elif op == "add" and type(node) is list:
                node.insert(place, operation["value"])
            else:
                node[place] = operation["value"]
        except (AttributeError, LookupError, ValueError):
            raise Refusal(f"the patch cannot {op} {quote(path)}: the view has no such place") from None
    return top[0]
