// This module is loaded only when a zip file is opened, and names just the parts that are needed.
import { configure } from '@zip.js/zip.js/lib/zip-core-custom.js';

// The browser's own decompression needs no worker, which some hosts would forbid.
configure({ useWebWorkers: false });

export { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
