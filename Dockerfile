# UNTESTED: this image has never been built. See docs/hosting.md.
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir '/source[cluster]' \
    && useradd --system --uid 10001 tornaloco \
    && install --directory --owner tornaloco /data

USER 10001
ENV TORNALOCO_DATA=/data TORNALOCO_PORT=8642 TORNALOCO_NO_BROWSER=1
VOLUME /data
EXPOSE 8642
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$TORNALOCO_PORT/healthz', timeout=3)"
ENTRYPOINT ["tornaloco"]
CMD ["serve"]
