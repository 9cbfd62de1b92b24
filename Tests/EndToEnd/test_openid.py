import base64
import hashlib
import json
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, RSAKey
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from support.server import PASSWORD, eventually


def set_up(phone, service, **values):
    form = phone.open("/settings/services").page.locator(f'form[action$="/{service}"]').first
    for name, value in values.items():
        form.locator(f'[name="{name}"]').fill(value)
    form.get_by_role("button", name="Save").click()
    phone.page.wait_for_url(f"**?saved={service}")


def test_an_account_is_linked_in_settings_and_never_by_its_email(start_server, new_phone):
    def authorize(phone, subject):
        phone.page.locator('input[name="sub"]').fill(subject)
        phone.page.get_by_role("button", name="Authorize").click()

    def arrive(subject):
        phone = new_phone(server).open("/sign-in")
        phone.page.get_by_role("link", name="Sign in with Mock").click()
        authorize(phone, subject)
        return phone.page

    with run_server_in_thread() as provider:
        server = start_server("--allow-host", f"localhost:{provider.server_port}")
        server.add_account("ana@example.com").add("/todos", title="Mine", evening=True)
        owner = new_phone(server).sign_in("ana@example.com")
        set_up(
            owner,
            "openid",
            name="Mock",
            address=f"http://localhost:{provider.server_port}",
            clientID="hub",
            clientSecret="s",
        )
        expect(arrive("ana@example.com").get_by_text("No account here is linked")).to_be_visible()

        owner.open("/settings/sign-in").page.get_by_role("link", name="Link Mock").click()
        authorize(owner, "subject-1")
        expect(owner.button("Unlink Mock")).to_be_visible()
        expect(arrive("subject-1").get_by_text("Mine")).to_be_visible()

        owner.open("/settings/server").page.locator('main [type="checkbox"]').check()
        owner.synced()
        newcomer = arrive("ana@example.com")
        newcomer.wait_for_url("**/welcome/1")
        newcomer.goto("/")
        expect(newcomer.get_by_text("Mine")).to_have_count(0)


ISSUERS = {"apple": "https://appleid.apple.com", "google": "https://accounts.google.com"}


class Provider:
    """A stand-in that answers as Apple's documentation says, under either name, with a token that a test can spoil."""

    def __init__(self, site, name, methods=("client_secret_post",)):
        self.name, self.issuer = name, ISSUERS[name]
        self.site, self.key = site, RSAKey.generate_key(2048, {"kid": "1"})
        pages = {name: f"{self.issuer}/{name}" for name in ["authorization_endpoint", "token_endpoint", "jwks_uri"]}
        offers = {
            "token_endpoint_auth_methods_supported": methods,
            "code_challenge_methods_supported": ["S256"],
        }
        site.serve("/.well-known/openid-configuration", json.dumps({"issuer": self.issuer} | pages | offers))
        site.serve("/jwks_uri", json.dumps({"keys": [self.key.as_dict(private=False)]}))

    def link(self, server, key=None, state=None, **claims):
        session = (
            server.request("POST", "/sign-in", f"name=Ana&password={PASSWORD}").headers["Set-Cookie"].split(";")[0]
        )
        start = server.request(
            "GET", f"/openid/start?provider={self.name}", headers={"Cookie": session, "Sec-Fetch-Site": "same-origin"}
        )
        self.asked = {name: value for name, (value,) in parse_qs(urlsplit(start.headers["Location"]).query).items()}
        right = {
            "iss": self.issuer,
            "aud": "hub",
            "sub": "1",
            "nonce": self.asked["nonce"],
            "exp": int(time.time()) + 600,
        }
        self.site.serve(
            "/token_endpoint",
            json.dumps({"id_token": jwt.encode({"alg": "RS256", "kid": "1"}, right | claims, key or self.key)}),
        )
        headers = {"Cookie": start.headers["Set-Cookie"].split(";")[0], "Sec-Fetch-Site": "cross-site"}
        return server.request("POST", "/openid/return", f"code=c&state={state or self.asked['state']}", headers)


@pytest.fixture
def server(start_server, site):
    return start_server(
        *[flag for issuer in ISSUERS.values() for flag in ["--service", f"{issuer}=http://{site.host}"]]
    )


def test_only_a_token_that_is_right_in_every_part_is_believed(phone, server, site):
    apple, ours = Provider(site, "apple"), ECKey.generate_key("P-256")
    set_up(phone, "apple", clientID="hub", teamID="TEAM", keyID="KEY", key=ours.as_pem(private=True).decode())
    for message, fault in {
        "(issuer)": {"iss": "https://example.com"},
        "(audience)": {"aud": "another app"},
        "(nonce)": {"nonce": "old"},
        "(expiry)": {"exp": 1},
        "(signature)": {"key": RSAKey.generate_key(2048)},
        "another browser": {"state": "theirs"},
    }.items():
        assert message in apple.link(server, **fault).body.decode()
    expect(phone.open("/settings/sign-in").page.get_by_role("link", name="Link Apple")).to_be_visible()

    assert apple.link(server).status == 303
    expect(phone.reload().button("Unlink Apple")).to_be_visible()
    sent = {name: value for name, (value,) in parse_qs(site.received[-1][2].decode()).items()}
    assert (
        jwt.decode(sent["client_secret"], ours).claims.items()
        >= {"iss": "TEAM", "sub": "hub", "aud": apple.issuer}.items()
    )
    challenge = base64.urlsafe_b64encode(hashlib.sha256(sent["code_verifier"].encode()).digest()).rstrip(b"=").decode()
    assert (apple.asked["code_challenge"], apple.asked["response_mode"]) == (challenge, "form_post")


def test_google_is_linked_with_its_own_issuer_and_secret(phone, server, site):
    google = Provider(site, "google")
    set_up(phone, "google", clientID="hub", clientSecret="secret")
    assert "(issuer)" in google.link(server, iss=ISSUERS["apple"]).body.decode()
    assert google.link(server).status == 303
    assert parse_qs(site.received[-1][2].decode())["client_secret"] == ["secret"]
    expect(phone.open("/settings/sign-in").button("Unlink Google")).to_be_visible()


@pytest.mark.parametrize("methods", [[], ["client_secret_post", "client_secret_basic"]])
def test_the_secret_goes_in_the_header_unless_the_provider_rules_that_out(phone, server, site, methods):
    google = Provider(site, "google", methods)
    set_up(phone, "google", clientID="hub", clientSecret="a+b:c")
    assert google.link(server).status == 303
    _, headers, body = eventually(lambda: site.received)[-1]
    assert base64.b64decode(headers["Authorization"].split()[1]) == b"hub:a%2Bb%3Ac"
    assert b"client_" not in body
