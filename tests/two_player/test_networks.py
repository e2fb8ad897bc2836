"""Each network is the one that its recipe made, for the features that it is given today."""

import hashlib
import json

import pytest

from scripts.two_player_recipe import engine_feature_hash, exploit_feature_hash
from twohearts._bots.two_player.engine import network
from twohearts._bots.two_player.exploit import value_network


@pytest.mark.parametrize(
    ("path", "feature_hash"),
    [
        (network.WEIGHTS_FILE, engine_feature_hash),
        (value_network.WEIGHTS_FILE, exploit_feature_hash),
    ],
)
def test_a_network_matches_its_recipe(path, feature_hash):
    recipe = json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert recipe["weights"] == hashlib.sha256(path.read_bytes()).hexdigest()
    assert recipe["features"] == feature_hash(), "the features have changed: train it again"
