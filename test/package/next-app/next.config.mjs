// Static files need no server of Next's, and are still rendered on the server side first.
export default { output: "export" };
