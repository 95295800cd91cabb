/** A note of 990 items with batches takes about 2 MB. */
export const MAX_XML_BYTES = 10 * 1024 * 1024;
