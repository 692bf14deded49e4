from ddz_trainer.ui.kit.channel import Channel


def message(number, done=0, kind="action"):
    return {"view": "v", "number": number, "done": done, "type": kind}


def test_each_message_is_taken_once_and_none_overtakes_a_lost_one():
    channel = Channel()
    taken = [channel.admits(message(number)) for number in (1, 1, 3, 2, 3)]
    assert taken == [True, False, False, True, True]
    assert not channel.admits(message(4, kind="ping")) and channel.reply([])["taken"] == 3


def test_a_command_is_sent_until_the_page_has_done_it():
    channel, command = Channel(), {"do": "store", "number": 1}
    channel.admits(message(1))
    assert channel.reply([{"do": "store"}])["commands"] == [command]
    channel.admits(message(1, kind="ping"))
    assert channel.reply([])["commands"] == [command]
    channel.admits(message(2, done=1))
    assert channel.reply([])["commands"] == []
