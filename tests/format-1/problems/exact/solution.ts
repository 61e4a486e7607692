console.log("1 ");
