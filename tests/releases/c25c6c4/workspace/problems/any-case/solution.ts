console.log("yes");
