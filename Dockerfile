# Not built by CI, and not yet tried: there is no Docker engine where this project is tested.
#   docker build -t creativityhub . && docker run -p 127.0.0.1:8420:8420 -v creativityhub:/data creativityhub
FROM swift:6.3-bookworm AS build
WORKDIR /source
COPY . .
RUN bin/package

FROM debian:12-slim
COPY --from=build /source/.build/packages/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/*.deb fonts-noto-color-emoji pandoc \
        lego tesseract-ocr tesseract-ocr-rus tesseract-ocr-kaz \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/* && install -d -o creativityhub -m 700 /data
USER creativityhub
ENV CREATIVITYHUB_DATA=/data CREATIVITYHUB_HOST=0.0.0.0
VOLUME /data
EXPOSE 8420
ENTRYPOINT ["creativityhub"]
CMD ["serve"]
