import pytest


@pytest.fixture
def crew(table):
    """A Stardancer and three characters, in a campaign with no default game."""
    table.do(
        "ship add Wren --game scum type=stardancer cred=4",
        "crew add Vex --game scum playbook=pilot helm=2 scrap=1",
        "crew add Juno --game scum playbook=stitch",
        "crew add Ketch --game scum playbook=muscle",
        "place add Rin --game scum",
    )
    return table


@pytest.fixture
def resting(crew):
    crew.do("downtime start")
    return crew


@pytest.fixture
def ended(crew):
    """A job has just ended, with all of its checklist to do."""
    crew.do("job start Heist", "job end --in Rin")
    return crew
