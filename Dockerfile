FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/ddz && /opt/ddz/bin/pip install --no-cache-dir ".[cluster]"

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home doudizhu \
    && install -d -o doudizhu -g doudizhu -m 700 /data
COPY --from=build /opt/ddz /opt/ddz
# The computer players are compiled for the host's processor at the first start, and kept.
ENV PATH="/opt/ddz/bin:$PATH" \
    DDZ_DATABASE=/data/doudizhu.db \
    XDG_DATA_HOME=/data \
    NUMBA_CACHE_DIR=/data/cache \
    DDZ_MONITOR_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['DDZ_MONITOR_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["ddz"]
CMD ["run"]
