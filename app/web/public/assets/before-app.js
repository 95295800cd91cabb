// Tells two libraries about the page's security policy, before the app's modules run.

// Zod would try `eval` as the first schema is declared.
globalThis.__zod_globalConfig = { jitless: true };

// Mantine's scroll lock looks for the nonce of its style tag where webpack would put it.
globalThis.__webpack_nonce__ = document.currentScript.nonce;
