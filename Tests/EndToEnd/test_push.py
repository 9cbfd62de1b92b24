"""A stand-in push service on loopback. What it gets is opened by http-ece, which shares no code with the server."""

import base64
import json
import os
import re
from datetime import datetime

import http_ece
import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from playwright.sync_api import expect

from support.server import eventually


def encode(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


@pytest.fixture
def server(start_server, site):
    return start_server("--service", f"https://push.example/=http://{site.host}/")


@pytest.fixture
def read_push(phone, site):
    key, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
    public = key.public_key().public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    form = {"endpoint": "https://push.example/device", "p256dh": encode(public), "auth": encode(secret)}
    assert phone.context.request.post("/push-subscription", form=form).status == 204
    site.serve("/device", status=201)

    def read(count):
        eventually(lambda: len(site.received) >= count)
        _, headers, body = site.received[count - 1]
        return headers, json.loads(http_ece.decrypt(body, private_key=key, auth_secret=secret, version="aes128gcm"))

    return read


def test_a_reminder_is_pushed_once_signed_and_encrypted(phone, server, ana, site, read_push):
    ana.patch("/account", timeZone="Europe/Berlin")
    server.set_time("2027-03-27T05:00:00+00:00")
    phone.open("/").add(
        title="Cardio", dueDay="2027-03-27", dueTime="06:30", repeatFrequency="Daily", remindMinutesBefore="At the time"
    )
    server.set_time("2027-03-27T05:30:00+00:00")
    headers, payload = read_push(1)
    assert (payload["web_push"], payload["app_badge"], payload["notification"]["app_badge"]) == (8030, 1, 1)
    assert (payload["notification"]["title"], payload["notification"]["body"]) == ("Cardio", "Today · 06:30")
    assert (headers["Content-Encoding"], headers["Urgency"], int(headers["TTL"]) > 0) == ("aes128gcm", "high", True)

    signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), k=(.+)", headers["Authorization"]).groups()
    numbers = [int.from_bytes(decode(signature)[start : start + 32]) for start in (0, 32)]
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(key)).verify(
        utils.encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    claims = json.loads(decode(signed.split(".")[1]))
    assert (claims["aud"], claims["sub"]) == ("https://push.example", "https://example.org/creativityhub")
    assert 0 < claims["exp"] - datetime.fromisoformat("2027-03-27T05:30:00+00:00").timestamp() <= 86_400
    expect(phone.page.locator(".notice-list")).to_contain_text("Cardio")
    expect(phone.open("/settings/notifications").page.locator("[data-behaviour=push]")).to_have_attribute(
        "data-key", key
    )
    expect(phone.open(payload["notification"]["navigate"]).titles()).to_have_text(["Cardio"])

    server.stop()
    server.start().set_time("2027-03-28T04:30:00+00:00")
    assert read_push(2)[1]["notification"]["navigate"] != payload["notification"]["navigate"]
    assert [notice["day"] for notice in ana.list("/notices")] == ["2027-03-28"]


def test_a_busy_service_is_tried_again_and_a_gone_subscription_is_dropped(phone, server, site, read_push):
    server.set_time("2027-03-01T12:00:00+00:00")
    site.serve("/device", status=429, Retry_After="7200")
    phone.context.request.post("/notices")
    first = read_push(1)[1]
    eventually(lambda: "job push" in server.log.read_text())
    site.serve("/device", status=201)
    server.set_time("2027-03-01T13:00:00+00:00")
    phone.context.request.post("/notices")
    assert read_push(2)[1] != first
    expect(phone.open("/settings/devices").page.get_by_text("Gets notifications")).to_be_visible()
    site.serve("/device", status=410)
    server.set_time("2027-03-01T14:30:00+00:00")
    assert read_push(3)[1] == first
    eventually(lambda: "Gets notifications" not in phone.context.request.get("/settings/devices").text())


def test_the_worker_shows_a_push_and_a_refusal_is_explained(new_phone, whole_browser, server, ana):
    phone = new_phone(server, whole_browser, permissions=["notifications"]).sign_in("Ana")
    phone.kept()
    payload = {"web_push": 8030, "notification": {"title": "Cardio", "body": "Now", "navigate": server.url}}
    session = phone.context.new_cdp_session(phone.page)
    registrations = []
    session.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    session.send("ServiceWorker.enable")
    eventually(lambda: phone.page.evaluate("1") and registrations)
    phone.context.service_workers[0].evaluate(
        "() => { registration.showNotification = async (title, { body }) => { self.shown = [title, body] } }"
    )
    session.send(
        "ServiceWorker.deliverPushMessage",
        {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": json.dumps(payload)},
    )
    assert eventually(lambda: phone.context.service_workers[0].evaluate("() => self.shown")) == ["Cardio", "Now"]

    refusing = new_phone(server, whole_browser, permissions=[]).sign_in("Ana", "/settings/notifications")
    expect(refusing.page.get_by_text("Notifications are blocked")).to_be_visible()


def test_a_time_reminds_unasked_and_can_be_snoozed(phone, server, ana, site, read_push):
    server.set_time("2027-03-27T05:00:00+00:00")
    ana.add("/todos", title="Quiet", dueDay="2027-03-27", dueTime="07:55", silent=True)
    ana.add("/todos", title="Pills", habit=True, dueTime="08:00")
    server.set_time("2027-03-27T08:00:00+00:00")
    assert read_push(1)[1]["notification"]["title"] == "Pills"
    phone.open("/").button("Snooze").click()
    phone.button("30 min").click()
    phone.synced()
    assert ana.list("/notices") == []
    server.set_time("2027-03-27T08:32:00+00:00")
    assert read_push(2)[1]["notification"]["title"] == "Pills"
    assert len(ana.list("/notices")) == 1
