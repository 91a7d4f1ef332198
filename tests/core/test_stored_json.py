import pytest

from pentacade.core.stored_json import SIZE_LIMIT
from pentacade.kit.preferences import Preferences


@pytest.mark.parametrize(
    ("other", "muted"),
    [("[[1]]", True), ("[" * 500_000 + "]" * 500_000, False), (f'"{"x" * SIZE_LIMIT}"', False)],
    ids=["within the limits", "too deep", "too long"],
)
def test_settings_past_a_limit_give_way_to_the_defaults(other, muted):
    assert Preferences.from_text(f'{{"muted": true, "other": {other}}}').muted is muted
