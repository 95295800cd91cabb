/** A note of 990 items with batches takes about 2 MB. */
export const MAX_XML_BYTES = 10 * 1024 * 1024;

/** Tags and attributes, each of which takes far more memory than its bytes. A note of 990 items has about 100,000. */
export const MAX_XML_NODES = 250_000;

/** What one element may hold. The layout's longest list is of 5,000 volumes. */
export const MAX_XML_CHILDREN = 6000;

/** The parser takes 32 bytes for each character of the text or tag that it is in. The layout's longest has 5,000. */
export const MAX_XML_RUN = 1024 * 1024;
