FROM python:3.11-slim

RUN useradd --uid 1000 --create-home gamemaker && install -d -o gamemaker -g gamemaker /data

WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY core core
COPY dashboard dashboard
COPY pages pages
COPY data data
RUN python -m venv /opt/gamemaker && /opt/gamemaker/bin/pip install --no-cache-dir .

ENV PATH=/opt/gamemaker/bin:$PATH GAMEMAKER_DB=/data/games.db PORT=8474
USER gamemaker
WORKDIR /data
VOLUME /data
EXPOSE 8474
CMD ["gamemaker", "serve", "--host", "0.0.0.0"]
