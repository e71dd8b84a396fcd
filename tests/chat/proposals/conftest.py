import pytest

from tests.world import key_of


@pytest.fixture
def two(world):
    ann, bob = world.person("ann"), world.person("bob")
    return ann, bob, world.befriend(ann, bob)[0]


@pytest.fixture
def three(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    return ann, bob, cy, key_of(ann, world.room("launch", ann, bob, cy))
