"""Which dialog an action opens: a guide, a quick dialog, or its command's form."""

from tracker.core.game import game_called
from tracker.language.forms import CommandForm, EditForm, words_of
from tracker.language.values import FILE
from tracker.rules.sheets import Sheet
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.dialogs.form import FormDialog
from tracker.ui.host import Host
from tracker.views.actions import EDIT, Action, call
from tracker.views.game import views_in, views_of


def dialog_for(app: Host, action: Action) -> Dialog | None:
    """None, if it can be run as it stands."""
    campaign, (name, words) = app.view.campaign, action.call
    if name == EDIT:
        edit = EditForm(campaign, *words)
        return FormDialog(edit) if edit.fields else None
    form = CommandForm(campaign, words_of(action.call))
    # The file that a command reads is picked as it is run.
    reads = any(argument.type is FILE for argument in form.command.arguments)
    if reads or not form.fields or (form.complete and not action.form):
        return None
    if designed := _designed(app, name, form):
        return designed
    return RollForm(form) if name == "roll" else FormDialog(form)


class RollForm(FormDialog):
    """Once it is told who rolls, it gives way to that one's quick dialog."""

    async def go_on(self, *, submit: bool) -> None:
        roller = self.as_marked()[self.field.key] if self.at == 0 and not submit else ""
        campaign = self.tracker.view.campaign
        if roller and len(campaign.candidates(roller, Sheet)) == 1:
            form = CommandForm(campaign, words_of(call("roll", roller)))
            if quick := _designed(self.tracker, "roll", form):
                await self.close()
                await self.tracker.open(quick)
                return
        await super().go_on(submit=submit)


def _designed(app: Host, name: str, form: CommandForm) -> Dialog | None:
    # Neither is needed for the first frame.
    from tracker.ui.dialogs.guided import GuidedDialog
    from tracker.ui.dialogs.quick import QuickDialog
    from tracker.views.quick import QuickForm
    from tracker.views.quick_designs import DESIGNS

    campaign, given = app.view.campaign, form.given
    game = (
        game_called(given["game"], lambda: campaign) if "game" in given else campaign.default_game
    )
    if not given.keys() - {"game"} and (guide := views_of(game).guides().get(name)):
        return GuidedDialog(guide, form.command.creates[0] if form.command.creates else name)
    for designs in (*(views.dialogs() for views in views_in(campaign)), DESIGNS):
        if (design := designs.get(name)) and design(QuickForm(campaign, given)):
            return QuickDialog(design, given)
    return None
