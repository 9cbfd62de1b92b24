/** What the server puts in front of the service worker's text. */
declare const RELEASE: {
  version: string;
  assets: string[];
  offlinePage: string;
  keeping: string;
  events: string;
  queryless: string[];
};
