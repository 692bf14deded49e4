from playwright.sync_api import expect

NAMES = ["大师兄", "<b>Two</b>", "=1+2"]


def start_sheet(keeper):
    for number, name in enumerate(NAMES, start=1):
        keeper.page.get_by_label(f"Player {number}").fill(name)
    keeper.press("Start a sheet")
    keeper.sees("No rounds yet.")


def enter_round(keeper):
    for name in ("Add a round", NAMES[0], "The landlord", "Base: one more", "Bombs: one more"):
        keeper.press(name)
    keeper.page.get_by_label("Spring").check()
    keeper.sees("base 2 × bomb 2 × spring 2 = 8")


def totals(visitor):
    return visitor.page.get_by_role("group", name="Totals")


def test_two_devices_share_a_sheet_with_a_lock_that_lapses(arrive):
    first = arrive(width=360).open("score")
    start_sheet(first)
    second = arrive(width=360).open("score", first.page.url.split("=")[-1])
    expect(second.page.get_by_role("img", name="QR code")).to_be_visible()

    enter_round(first)
    second.sees("A round is being entered on another device.")
    expect(second.button("Add a round")).to_be_disabled()
    first.button("Save").evaluate("button => { button.click(); button.click() }")
    expect(totals(second)).to_have_text("大师兄 +16<b>Two</b> -8=1+2 -8")

    # A locked phone runs no timers, and so stops renewing its lock.
    first.page.evaluate(
        "() => { window.wait = setTimeout;"
        " window.setTimeout = (f, ms) => ms == 700 ? 0 : wait(f, ms) }"
    )
    enter_round(first)
    expect(second.button("Add a round")).to_be_disabled()
    expect(second.button("Add a round")).to_be_enabled()
    first.page.evaluate("() => { window.setTimeout = wait }")
    first.press("Save")
    first.sees("nothing was saved")
    first.sees("base 2 × bomb 2 × spring 2 = 8")
    first.press("Take the sheet again")
    first.press("Save")
    expect(totals(second)).to_contain_text("大师兄 +32")

    second.press("Correct round 1")
    second.press("Remove round")
    expect(totals(first)).to_contain_text("大师兄 +16")
    first.press("Undo removal")
    second.page.get_by_label("Value of a point").fill("0,5")
    second.press("Apply")
    first.sees("<b>Two</b> pays 大师兄 8.0")
    assert not first.scrolls_sideways()
    assert "大师兄,<b>Two</b>,'=1+2" in first.download("Export as CSV").decode("utf-8-sig")
