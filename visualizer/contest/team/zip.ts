// Loaded on demand through this file, so that the rest of fflate is left out of the build.
export { Zip, ZipDeflate } from 'fflate';
