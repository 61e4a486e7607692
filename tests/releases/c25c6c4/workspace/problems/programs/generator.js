console.log(Number(process.argv[2]) % 10, Number(process.argv[3]));
