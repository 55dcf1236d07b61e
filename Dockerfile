# docker build -t kartentisch .
# docker run -p 8642:8642 -v kartentisch:/var/lib/kartentisch kartentisch
FROM python:3.11-slim AS build
WORKDIR /opt/source
COPY . .
RUN python -m venv /opt/kartentisch \
    && /opt/kartentisch/bin/pip install --no-cache-dir --constraint requirements/extras.txt ".[postgresql]"

FROM python:3.11-slim
COPY --from=build /opt/kartentisch /opt/kartentisch
ENV PATH=/opt/kartentisch/bin:$PATH \
    KARTENTISCH_HOST=0.0.0.0 \
    KARTENTISCH_PORT=8642 \
    KARTENTISCH_DATA=/var/lib/kartentisch \
    KARTENTISCH_CACHE=/var/cache/kartentisch
RUN install -d -m 700 -o 10001 -g 10001 /var/lib/kartentisch /var/cache/kartentisch
USER 10001:10001
# Compile the rules, the bots and the coach, so that no player waits for that.
RUN python -c "from kartentisch.bots.levels import warm_up_all; warm_up_all()"
VOLUME /var/lib/kartentisch
EXPOSE 8642
HEALTHCHECK CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['KARTENTISCH_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kartentisch"]
CMD ["serve"]
