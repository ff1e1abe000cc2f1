"""Cases as YAML that reads as if it had been typed: one key, input or axis a line."""
from typing import Any, Iterable

import yaml

Case = dict[str, Any]

WIDTH = 100


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # type: ignore[no-untyped-call]

    def serialize(self, node: yaml.Node) -> None:
        for key, value in node.value:
            _lay_out(key.value, value)
        super().serialize(node)


def _break_long_data(tensor: yaml.CollectionNode) -> None:
    """Nested data takes a line for each row."""
    for key, data in tensor.value if isinstance(tensor, yaml.MappingNode) else []:
        level = [data] if key.value == "data" else []
        while level and all(isinstance(row, yaml.SequenceNode) for row in level[0].value):
            tensor.flow_style = False
            level = [row for rows in level for row in rows.value]
            for row in level:
                row.flow_style = not any(isinstance(item, yaml.SequenceNode) for item in row.value)


def _lay_out(key: str, value: yaml.Node) -> None:
    """Only the matrix, and lists with mappings in them, take a line for each entry."""
    if not isinstance(value, yaml.CollectionNode):
        return
    entries = [entry[1] if isinstance(entry, tuple) else entry for entry in value.value]
    holds_mappings = any(isinstance(entry, yaml.MappingNode) for entry in entries)
    value.flow_style = not (key == "matrix" or holds_mappings)
    for entry in entries:
        if isinstance(entry, yaml.CollectionNode):
            entry.flow_style = True
            _break_long_data(entry)


def to_yaml(cases: Iterable[Case], comments: Iterable[str] = ()) -> str:
    """One document for each case, after the comments."""
    header = "".join(f"# {line}\n" for comment in comments for line in comment.splitlines())
    body: str = yaml.dump_all(list(cases), Dumper=_Dumper, sort_keys=False, allow_unicode=True,
                              width=WIDTH, default_flow_style=False)
    return header + body
