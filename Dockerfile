FROM python:3.11-slim

RUN useradd --uid 1000 --create-home gamemaker && install -d -o gamemaker -g gamemaker /data

WORKDIR /opt/gamemaker
COPY run.py pyproject.toml requirements.txt LICENSE ./
COPY core core
COPY dashboard dashboard
COPY pages pages
COPY data data
# The user cannot write here, so all bytecode is compiled now.
RUN UV_COMPILE_BYTECODE=1 python run.py setup && rm -r .tools \
    && python -m compileall -q core dashboard pages data \
    && printf '#!/bin/sh\nexec python /opt/gamemaker/run.py "$@"\n' > /usr/local/bin/gamemaker \
    && chmod +x /usr/local/bin/gamemaker

ENV GAMEMAKER_DB=/data/games.db PORT=8474
USER gamemaker
WORKDIR /data
VOLUME /data
EXPOSE 8474
CMD ["gamemaker", "serve", "--host", "0.0.0.0"]
