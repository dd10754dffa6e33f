/** Written before the service worker's source by `puzzles/views/offline.py`. */
declare const SNAPSHOT: {
  edition: string;
  language: string;
  offline: string;
  pages: string[];
  files: string[];
};
