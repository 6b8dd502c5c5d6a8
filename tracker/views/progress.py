"""A progress track as a row: its ten boxes, and the keys that mark it and roll it."""

from tracker.core.campaign import Campaign
from tracker.rules.progress_tracks import ProgressTrack, open_tracks
from tracker.views.actions import Action, call, form
from tracker.views.listing import listing
from tracker.views.panels import Row

ADD_PROGRESS = Action("a", "add a vow or journey", call("progress add"))


def progress_rows(campaign: Campaign) -> list[Row]:
    return [listing(campaign, track, _actions(track)) for track in open_tracks(campaign)]


def _actions(track: ProgressTrack) -> list[Action]:
    return [
        Action("+", "mark", call("progress mark", track)),
        Action("-", "erase", call("progress mark", track, "-1")),
        form("r", "roll", call("progress roll", track)),
        Action("c", "close", call("set", track, "closed", "yes")),
    ]
