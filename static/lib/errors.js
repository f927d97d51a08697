/** The wording of the errors that the server sends. */

/** @typedef {{code: string, message: string, args?: Record<string, any>}} ServerError */

/** @param {ServerError} error */
export const errorMessage = (error) => error.message;
