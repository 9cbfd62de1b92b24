#include <curl/curl.h>

// Swift cannot call C functions that take a variable number of arguments.
static inline CURLcode hub_curl_set_long(CURL *curl, CURLoption option, long value) {
    return curl_easy_setopt(curl, option, value);
}
static inline CURLcode hub_curl_set_pointer(CURL *curl, CURLoption option, const void *value) {
    return curl_easy_setopt(curl, option, value);
}
static inline CURLcode hub_curl_set_callbacks(
    CURL *curl, curl_write_callback write, curl_opensocket_callback open, curl_xferinfo_callback progress) {
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, write);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, open);
    return curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, progress);
}
static inline long hub_curl_long(CURL *curl, CURLINFO info) {
    long value = 0;
    curl_easy_getinfo(curl, info, &value);
    return value;
}
static inline const char *hub_curl_text(CURL *curl, CURLINFO info) {
    const char *value = NULL;
    curl_easy_getinfo(curl, info, &value);
    return value;
}
