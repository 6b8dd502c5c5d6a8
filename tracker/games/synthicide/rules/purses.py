"""Whose purse pays."""

from tracker.core.campaign import Campaign
from tracker.rules.money import Party, Team


def able_to_pay(campaign: Campaign, buyer: Party, cost: int) -> Party | None:
    """The buyer's if it has enough, or else the crew's. NPCs and the hidden have only theirs."""
    on_their_own = buyer.hidden or buyer.kind == "npc"
    purses: list[Party] = [buyer] if on_their_own else [buyer, campaign.only(Team)]
    return next((purse for purse in purses if purse.money >= cost), None)
