FROM python:3.11-slim
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --create-home cardnight \
    && install -d -o cardnight -m 700 /data
USER cardnight
# So that no container has to compile the experts.
RUN python -c "from cardnight.bots import warm_up; assert warm_up('smocg') and warm_up('sgt-mayor')"
ENV CARDNIGHT_DATA=/data CARDNIGHT_LOG_FORMAT=json
VOLUME /data
EXPOSE 8638
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8638/readyz')"]
CMD ["cardnight", "serve"]
