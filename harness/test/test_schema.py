"""The JSON Schema takes the stock cases, and catches what an editor should."""
import json

import jsonschema
import pytest
import yaml


@pytest.fixture
def validator(plumbline):
    schema = json.loads(plumbline("ops", "--schema").stdout)
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    return kind(schema)


def test_every_stock_case_satisfies_it(plumbline, validator):
    paths = [*plumbline.root.glob("cases/**/*.yaml"), *plumbline.root.glob("examples/**/*.yaml")]
    assert len(paths) > 100
    for path in paths:
        for document in yaml.load_all(path.read_text(), yaml.CSafeLoader):
            assert [error.message[:200] for error in validator.iter_errors(document)] == [], path


@pytest.mark.parametrize("mistake", [
    {"op": "Convolution"}, {"stride": [1, 1]}, {"axis": 1}, {"layout": "hwc"},
    {"auto_pad": "SAME"}, {"threads": 2000}, {"matrix": {"memory": ["near"]}}])
def test_it_catches_a_mistake(validator, mistake):
    case = {"op": "Conv", "inputs": [[1, 1, 3, 3], [1, 1, 1, 1]]}
    assert validator.is_valid(case)
    assert not validator.is_valid({**case, **mistake})
