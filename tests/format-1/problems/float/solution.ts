console.log("0.501");
