# Untried: this image has not been built or run. See docs/hosting.md.
FROM python:3.13-slim

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir -c /source/constraints.txt /source

RUN useradd --uid 10001 --no-create-home gamenight && install -d -o gamenight -m 700 /data
USER gamenight
WORKDIR /data
VOLUME /data

ENV PYTHONUNBUFFERED=1
ENTRYPOINT ["gamenight"]
# Docker's own back-off is forgotten after ten seconds, too soon to spare the token.
CMD ["run", "--back-off", "120"]
