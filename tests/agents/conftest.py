import pytest

from tests.agents.team import agent_of


@pytest.fixture
def ann(world):
    return world.person("ann")


@pytest.fixture
def helper(world, ann):
    return agent_of(world, ann)
