from playwright.sync_api import expect

from tests.browser.test_poor_network import double_tap


def test_two_visitors_differ_and_a_choice_is_kept(arrive, server):
    chinese, english = arrive(360, locale="zh-CN").open("puzzle", "35B/368"), arrive().open()
    page = chinese.page
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    expect(english.page.locator("html")).to_have_attribute("lang", "en")
    assert page.title() == "斗地主教练"
    joker = page.get_by_role("button", name="小王", exact=True)
    expect(joker).to_have_text("王")
    joker.click()
    double_tap(chinese, "Switch to English", gap=100)
    expect(chinese.card("B", pressed=True)).to_have_text("JOKER")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    chinese.reload().sees("Hint")
    page.goto(f"{server.url}nothing")
    expect(page.get_by_role("heading")).to_have_text("Nothing here")
    stranger = arrive(locale="zh-CN").page
    stranger.goto(f"{server.url}nothing")
    expect(stranger.get_by_role("heading")).to_have_text("找不到页面")


def test_an_input_method_is_not_interrupted(arrive):
    keeper = arrive(locale="zh-CN").open("score")
    page = keeper.page
    field, keyboard = page.get_by_role("textbox").first, page.context.new_cdp_session(page)
    field.focus()
    field.evaluate("field => field.addEventListener('compositionend', () => (window.ended = true))")
    for text in "xiao", "xiao ming":
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0}
        )
        keeper.wait()
    field.dispatch_event("keydown", {"key": "Enter", "isComposing": True, "bubbles": True})
    page.get_by_text("Switch to English").dispatch_event("click")
    keeper.sees("Start a sheet")
    assert field.input_value() == "xiao ming" and not page.evaluate("window.ended")
    expect(page.get_by_role("alert")).to_have_count(0)
    keyboard.send("Input.insertText", {"text": "小明"})
    keeper.wait()
    expect(field).to_have_value("小明")
