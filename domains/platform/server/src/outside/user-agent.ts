/** For every call to an outside service. Some, such as BrasilAPI, answer 403 to the name that Node gives itself. */
export const USER_AGENT = { 'user-agent': 'WebGestor' };
