"""Which addresses may be sent to. Nothing here makes a connection."""

import pytest

from twohearts._features.notifications.services import seconds_to_wait, service_of


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/dX-1:APA91b_c", "Google"),
        ("https://fcm.googleapis.com:443/wp/abc", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=", "Mozilla"),
        ("https://web.push.apple.com/QGuQ-x_1", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2bx%3d", "Microsoft"),
    ],
)
def test_each_browsers_service_is_known(endpoint, service):
    assert service_of(endpoint) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com:4430/a",
        "https://fcm.googleapis.com",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com:443@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example?.notify.windows.com/a",
        "https://notpush.apple.com/a",
        "https://fcmxgoogleapis.com/a",
        "https://ｆcm.googleapis.com/a",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/" + "a" * 2048,
        "https://127.0.0.1/a",
        "https://localhost/a",
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_no_other_address_is(endpoint):
    assert service_of(endpoint) is None


@pytest.mark.parametrize(
    ("retry_after", "seconds"),
    [
        ("120", 120),
        ("0", 0),
        ("Thu, 01 Jan 1970 00:20:00 GMT", 200),
        ("Thu, 01 Jan 1970 00:00:01 GMT", 0),
        (None, 60),
        ("-5", 60),
        ("soon", 60),
    ],
)
def test_retry_after_is_seconds_or_a_date(retry_after, seconds):
    assert seconds_to_wait(retry_after, now=1000) == seconds
