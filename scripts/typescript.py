"""TypeScript declarations for Python types, as msgspec writes them in JSON."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from msgspec import inspect


class Declarations:
    def __init__(self, names: Mapping[str, Any], sent_by_page: Collection[str]) -> None:
        """`names` are types to declare. A struct of a module in `sent_by_page` may leave out its defaults."""
        self._sent_by_page = sent_by_page
        self._interfaces: dict[str, tuple[type, str]] = {}
        self._names = {name: inspect.type_info(named) for name, named in names.items()}

    def __str__(self) -> str:
        aliases = [f"export type {name} = {self._spell(info)};" for name, info in self._names.items()]
        return "\n\n".join(["\n".join(aliases), *(text for _, (_, text) in sorted(self._interfaces.items()))])

    def name_of(self, python_type: Any) -> str:
        return self._refer(inspect.type_info(python_type))

    def _refer(self, info: inspect.Type) -> str:
        return next((name for name, named in self._names.items() if named == info), None) or self._spell(info)

    def _spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.NoneType():
                return "null"
            case inspect.BoolType():
                return "boolean"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.StrType():
                return "string"
            case inspect.BytesType():
                return "Blob"
            case inspect.LiteralType(values=values):
                return " | ".join(sorted(map(json.dumps, values)))
            case inspect.EnumType(cls=members):
                return " | ".join(json.dumps(member.value) for member in members)
            case inspect.UnionType(types=choices):
                return " | ".join(map(self._refer, choices))
            case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
                spelled = self._refer(item)
                return f"({spelled})[]" if " | " in spelled else f"{spelled}[]"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self._refer, items))}]"
            case inspect.NamedTupleType(fields=fields):
                return f"[{', '.join(f'{field.name}: {self._refer(field.type)}' for field in fields)}]"
            case inspect.DictType(key_type=key, value_type=value):
                return f"Record<{self._refer(key)}, {self._refer(value)}>"
            case inspect.StructType() | inspect.DataclassType():
                return self._declare(info)
        raise TypeError(f"the contract cannot hold {info}")

    def _declare(self, info: inspect.StructType | inspect.DataclassType) -> str:
        name = info.cls.__name__
        if name in self._names or self._interfaces.get(name, (info.cls,))[0] is not info.cls:
            raise TypeError(f"the contract has two types named {name}")
        lines = [f"type: {json.dumps(info.tag)}"] if getattr(info, "tag", None) else []
        for field in info.fields:
            optional = not field.required and info.cls.__module__ in self._sent_by_page
            lines.append(f"{field.encode_name}{'?' * optional}: {self._refer(field.type)}")
        body = "".join(f"\n  {line};" for line in lines)
        self._interfaces[name] = info.cls, f"export interface {name} {{{body}\n}}"
        return name
