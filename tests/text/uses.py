"""Finds, without running it, which messages each call in a module can name, and its fields."""

import ast
from typing import NamedTuple

from ddz_trainer.text import Message

# These take a key first, as do `Message` and the errors.
TAKERS = {"say", "right", "wrong", "worded", "Wording", "phrase"}


class Use(NamedTuple):
    line: int
    keys: set[str]
    named: set[str]
    """The fields that are written in the call."""
    possible: set[str]
    """Those, and any that the function gathers in a dictionary for it."""


def uses(source, names):
    """`names` are the module's globals."""
    tree, seen = ast.parse(source), set()
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for scope in [*reversed(functions), tree]:
        for call in ast.walk(scope):
            if isinstance(call, ast.Call) and call not in seen and takes_key(call, names):
                seen.add(call)
                named = {word.arg for word in call.keywords}
                has_more = None in named or ast.unparse(call.func) == "Wording"
                possible = named | gathered(scope) if has_more else named
                yield Use(call.lineno, keys(call.args[0], scope, names), named - {None}, possible)


def takes_key(call, names):
    name = ast.unparse(call.func).rpartition(".")[2]
    kind = names.get(name)
    return name in TAKERS or (isinstance(kind, type) and issubclass(kind, Message))


def keys(node, scope, names):
    match node:
        case ast.Constant(str(key)):
            return {key}
        case ast.IfExp(_, first, second):
            return keys(first, scope, names) | keys(second, scope, names)
        case ast.Subscript(ast.Name(table), index):
            return {key for case, key in names[table].items() if may_be(index, case)}
        case ast.Call(ast.Attribute(ast.Name(table), "get"), [_, default]):
            return set(names[table].values()) | keys(default, scope, names)
        case ast.Attribute(_, "key"):
            return set()  # Passed on from a `Message` or a `Wording`, where it was checked.
        case ast.Name("key") if getattr(scope, "name", "") in TAKERS:
            return set()
        case ast.Name(name) if values := assigned(name, scope, node.lineno):
            return {key for each in values for key in keys(each, scope, names)}
    raise ValueError(f"line {node.lineno}: the key {ast.unparse(node)} is not written in full")


def may_be(index, case):
    if isinstance(index, ast.Tuple):
        return all(map(may_be, index.elts, case))
    return not isinstance(index, ast.Constant) or index.value == case


def assigned(name, scope, line):
    """What the name may hold at this line: from the innermost block that sets it before then."""
    blocks = [
        block
        for node in ast.walk(scope)
        for block in (getattr(node, "body", None), getattr(node, "orelse", None))
        if isinstance(block, list) and block and block[0].lineno <= line <= block[-1].end_lineno
    ]
    for block in reversed(blocks):
        earlier = (node for each in block for node in ast.walk(each))
        if values := [each for node in earlier for each in values_for(name, node, line)]:
            return values
    return []


def values_for(name, node, line):
    if isinstance(node, ast.AugAssign) and ast.unparse(node.target) == name:
        yield node
    if isinstance(node, ast.Assign) and node.end_lineno < line:
        target, value = node.targets[0], node.value
        are_tuples = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
        pairs = zip(target.elts, value.elts, strict=True) if are_tuples else [(target, value)]
        yield from (each for named, each in pairs if ast.unparse(named) == name)


def gathered(scope):
    fields = set()
    for node in ast.walk(scope):
        match node:
            case ast.Dict(found):
                fields |= {each.value for each in found if isinstance(each, ast.Constant)}
            case ast.Subscript(_, ast.Constant(field), ast.Store()):
                fields.add(field)
            case ast.Attribute(_, "cast"):
                fields |= {"who", "other"}
    return fields
