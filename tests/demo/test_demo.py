from contextlib import closing

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.invites.invites import holds_invite
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import writing
from muretai_tui.demo.stage import Stage
from muretai_tui.ui.reader.diff import read_body
from tests.chat.files.sharing import fetch
from tests.world import accept, eventually, key_of, messages, sync


def test_the_demo_shows_everything_and_leaves_nothing(tmp_path):
    with Stage(beat_seconds=0) as stage, closing(Chat(stage.profile)) as you:

        def soon(check):
            return eventually(lambda: sync(you) or check(), 30)

        soon(lambda: len(waiting.decisions(you)) == 4)
        turns = messages(you, "launch")
        assert {turn.trust for turn in turns} == {"verified", "altered", "unverified"}
        assert turns[0].replies == 2
        assert (turns[1].text, turns[1].body) == ("Wroks for me.", "Works for me.")
        assert len(turns[0].reactions["👍"]) == 2
        assert b"6 passed" in fetch(you, "launch")
        assert any(turn.mentioned for turn in turns)
        assert all(turn.author_name.endswith("(scripted)") for turn in turns)

        slot, ask, venue = sorted(proposals.listing(you), key=lambda proposal: proposal.offer.goal)
        assert all(option.fields for option in venue.offer.options)
        answers.answer(you, slot.next, choice="Fri 15:00")
        answers.answer(you, ask.next)
        deals.sign(you, deals.listing(you)[0].terms_hash)
        accept(you, next(turn.text for turn in turns if holds_invite(turn.text)))
        hello = writing.send(you, key_of(you, "launch"), "@courier (scripted) hello")
        soon(lambda: proposals.find(you, slot.id).state == "delivered")
        soon(lambda: messages(you, "design"))
        soon(lambda: any("would exit 0" in turn.text for turn in messages(you, "launch")))
        assert len(proposals.find(you, ask.id).approvals) == 2
        assert len(read_body(ask.offer.brief).files) == 2
        soon(lambda: any(turn.reply_to == hello.id and turn.auto for turn in messages(you, "launch")))
        assert conversations.find(you, "design").status == "active"
    assert not stage.profile.home.exists()
    assert not (tmp_path / "home").exists()
