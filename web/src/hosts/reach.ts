/** Whether Parlour's server sent this page. An exported page runs Python itself, and has no rooms. */
export const hasServer = document.querySelector('meta[name="parlour-host"]') === null;
