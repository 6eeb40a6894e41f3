import { openFile } from './files.ts';

self.onmessage = ({ data: [file, encoding] }: MessageEvent<[File, string?]>) =>
  openFile(file, encoding).then(
    (contents) => self.postMessage(contents),
    (error: Error) => self.postMessage(error.message),
  );
