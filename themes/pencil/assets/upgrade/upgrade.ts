// One bundle is both the planner's script and its Worker, so that no template has to know the Worker's address.

if (typeof document === "undefined") void import("./worker");
else void import("./page");
