import json

from tests.shell import shell_of

BUNDLE = {
    "goal": "Venue",
    "recommend": "loft",
    "options": [
        {"id": "loft", "title": "The Loft", "fields": {"price": 480}},
        {"id": "hall", "title": "Hall"},
    ],
}


def state(shell):
    return shell.json("proposals")[0]["state"]


def test_a_bundle_goes_all_the_way_with_a_receipt(world, trio, tmp_path):
    ann, bob, cy = trio
    (tmp_path / "venue.json").write_text(json.dumps(BUNDLE))
    proposal = bob("propose", "launch", "--file", tmp_path / "venue.json", "--for", "cy", "--due", "2h")
    world.settle()
    (seen,) = cy.json("proposals")
    assert (seen["id"], seen["options"], seen["binding"]) == (proposal, BUNDLE["options"], "signed")
    assert (seen["next"], seen["overdue"], type(seen["due"])) == ("accept", False, int)
    assert "not for you" in ann.fails("answer", proposal, "accept", "--choice", "loft")
    assert "“loft”, “hall”" in cy.fails("answer", proposal, "accept")
    assert "cannot deliver" in cy.fails("answer", proposal, "deliver")
    assert "Only a counter" in cy.fails("answer", proposal, "accept", "--option", "x", code=2)
    ann("review", proposal, "hall", "reject", "--reason", "Echoes", "--score", 2)
    cy("answer", proposal, "accept", "--choice", "The Loft")
    world.settle()
    assert "not the option" in bob.fails("answer", proposal, "confirm", "--choice", "hall")
    bob("answer", proposal, "confirm")
    terms_hash = bob("deal", "offer", "launch", "480,\nin advance", "--proposal", proposal)
    world.settle()
    assert "    480,\n    in advance" in cy("deal", "list")
    assert "not been co-signed" in cy.fails("deal", "export", terms_hash)
    assert cy("deal", "sign", terms_hash) == terms_hash
    bob("answer", proposal, "deliver", "--ref", "https://example.org/booking")
    world.settle()
    cy("answer", proposal, "complete")
    world.settle()
    assert [state(each) for each in trio] == ["completed"] * 3
    assert ann.json("log", "launch")[-1]["coordination"]["ref"] == f"deal:{terms_hash}"
    (deal,) = bob.json("deal", "list")
    assert (deal["status"], deal["terms"]) == ("signed", "480,\nin advance")
    assert deal["receipt"] == json.loads(cy("deal", "export", terms_hash))


def test_after_a_counter_an_accept_must_name_its_offer(world, pair):
    ann, bob = pair
    proposal = ann("propose", "bob", "Price", "--option", "100")
    world.settle()
    counter = bob("answer", proposal, "counter", "--option", "80", "--option", "90")
    world.settle()
    assert counter in ann.fails("answer", proposal, "accept", "--choice", "80")
    assert counter in ann("proposals")
    ann("answer", proposal, "accept", "--choice", "80", "--to", counter)
    world.settle()
    assert [(each["state"], each["choice"]) for each in bob.json("proposals")] == [("agreed", "80")]


def test_the_hosts_word_needs_yes(world):
    ann = world.person("ann")
    host, shell = world.foreign_host("hub", ann), shell_of(ann)
    block = {"type": "propose", "goal": "Pay", "options": ["5,000"]}
    proposal = host.emit(ann, host.member("bob"), "Pay 500?", coordination=block).id
    shell("sync")
    refusal = shell.fails("answer", proposal, "accept")
    assert all(words in refusal for words in ("Pay 500?", "“5,000”", "--yes"))
    assert state(shell) == "open"
    shell("answer", proposal, "accept", "--yes")
    assert state(shell) == "agreed"


def test_a_deadline_is_reported_once_and_changes_nothing(world, pair, later):
    ann, bob = pair
    assert "not a deadline" in ann.fails("propose", "bob", "Slot", "--due", "01/02/2031")
    assert "GOAL" in ann.fails("propose", "bob", code=2)
    ann("propose", "bob", "Slot", "--due", "1h", "--on-timeout", "cancel")
    world.settle()
    later(7200)
    assert "asks for: cancel" in bob.run("sync").stderr
    assert bob.run("sync").stderr == ""
    assert [(each["state"], each["overdue"]) for each in bob.json("proposals")] == [("open", True)]


def test_a_deal_goes_to_a_fellow_member_by_name(world, trio, tmp_path):
    _, bob, cy = trio
    proposal = bob("propose", "launch", "Report")
    assert "No conversation" in bob.fails("deal", "offer", "cy", "10 EUR")
    terms_hash = bob("deal", "offer", "cy", "10 EUR", "--proposal", proposal)
    cy("sync")
    cy("deal", "sign", terms_hash)

    doubled = '{"terms": "1 EUR", ' + cy("deal", "export", terms_hash, "--reveal")[1:]
    (tmp_path / "receipt.json").write_text(doubled)
    assert "same field twice" in cy.fails("verify", tmp_path / "receipt.json")
    (tmp_path / "receipt.json").write_text(doubled[:-1] + ",}")
    assert "It is not JSON: line 1" in cy.fails("verify", tmp_path / "receipt.json")


def test_a_bundle_with_a_number_that_cannot_be_signed_names_it(pair, tmp_path):
    file = tmp_path / "venue.json"
    file.write_text('{"goal": "Venue", "options": [{"id": "loft", "fields": {"price": NaN}}]}')
    assert "venue.json: The number nan" in pair[0].fails("propose", "bob", "--file", file)
