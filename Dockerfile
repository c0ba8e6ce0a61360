FROM python:3.13-slim

COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir /src \
    && useradd --system --uid 10001 homegame \
    && install -d -o homegame -m 700 /data

USER homegame
ENV DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["homegame"]
