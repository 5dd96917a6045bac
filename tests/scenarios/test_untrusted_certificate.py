"""`gamenight run` is behind a proxy whose certificate is not trusted."""

import asyncio
import shutil
import ssl

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.wire.process import BotProcess
from tests.wire.standin import StandIn

MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    "-keyout key.pem -out proxy.pem -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1"
)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl, to make a certificate")
async def test_the_certificate_is_named_and_the_fix_works(tmp_path):
    openssl = await asyncio.create_subprocess_exec(*MAKE_CERTIFICATE.split(), cwd=tmp_path)
    assert await openssl.wait() == 0
    context, asked = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(tmp_path / "proxy.pem", tmp_path / "key.pem")

    async def reject_the_token(request):
        asked.append(request.path)
        return web.Response(status=401)

    async def complaint(**variables):
        url = f"https://127.0.0.1:{proxy.port}"
        only_the_proxy = {"DISCORD_API_URL": url, "FENCE_PORT": str(proxy.port)}
        async with BotProcess(standin, tmp_path, **only_the_proxy, **variables) as bot:
            await bot.launch()
            assert await bot.ended() == 1 and "Traceback" not in bot.output
            return bot.lines[-1]

    proxy = RawTestServer(reject_the_token, host="127.0.0.1")
    await proxy.start_server(ssl=context)
    async with proxy, StandIn.running() as standin:
        said = await complaint()
        assert "certificate of 127.0.0.1 is not trusted" in said and "SSL_CERT_FILE" in said
        assert not asked
        assert "rejected DISCORD_TOKEN" in await complaint(SSL_CERT_FILE="proxy.pem")
